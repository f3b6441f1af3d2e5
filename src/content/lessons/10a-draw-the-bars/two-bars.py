import matplotlib.pyplot as plt

plt.bar([0.8, 1.8], [3, 5],
        width=0.4, label='Cats')
plt.bar([1.2, 2.2], [4, 1],
        width=0.4, label='Dogs')
plt.title('Pets by week')
plt.xlabel('Week')
plt.ylabel('Pets')
plt.legend()
plt.show()
print('Drawn.')
# Output:
# Drawn.
