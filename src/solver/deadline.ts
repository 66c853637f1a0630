/** How long a question may take. Past it, the answer is "could not tell". */
export interface Budget {
  readonly limitMs: number;
}

/** A moment on the clock of `performance.now()`. */
export type Deadline = number;

export const deadlineOf = ({ limitMs }: Budget): Deadline => performance.now() + limitMs;

export const isPast = (deadline: Deadline): boolean => !(performance.now() < deadline);

/** An equal part of the time that is left, so that one hard question cannot starve the others. */
export function shareOf(deadline: Deadline, parts: number): Deadline {
  const now = performance.now();
  return now + (deadline - now) / parts;
}
