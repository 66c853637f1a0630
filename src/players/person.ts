export interface Person {
  readonly id: string;
  readonly name: string;
}

export const asPerson = ({ id, name }: Person): Person => ({ id, name });
