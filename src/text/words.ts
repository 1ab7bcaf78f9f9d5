/** The shape of a dictionary, with any wording. A word left out, or one too many, is a type error. */
export type Words<T> = T extends string
  ? string
  : T extends (...facts: infer Facts) => infer Said
    ? (...facts: Facts) => Said extends string ? string : Said
    : { readonly [Key in keyof T]: Words<T[Key]> };
