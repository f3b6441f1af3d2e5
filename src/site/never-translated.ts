/** The elements that hold code, a program's output and keys. Others say `translate={false}`. */
export const NEVER_TRANSLATED = ['pre', 'code', 'samp', 'kbd'];
