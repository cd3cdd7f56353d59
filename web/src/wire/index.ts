// The types that the `wire` module writes from Java's records and enums. After changing those, run the Maven build.
export * from '../../../wire/target/typescript/wire';

type NullableKeys<T> = { [Key in keyof T]: null extends T[Key] ? Key : never }[keyof T];

/** A type as a request may give it: whatever can be null may be left out. */
export type Input<T> = T extends readonly (infer Item)[]
  ? readonly Input<Item>[]
  : T extends object
    ? { [Key in keyof Omit<T, NullableKeys<T>>]: Input<T[Key]> } & { [Key in NullableKeys<T>]?: Input<T[Key]> }
    : T;
