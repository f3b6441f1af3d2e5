fuel = 5
distance = 0
while fuel > 0:
    fuel -= 1
    distance += 10
    if distance == 30:
        break
print(distance, 'km, fuel left:', fuel)
# Output:
# 30 km, fuel left: 2
