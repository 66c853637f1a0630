/** Asks for the rows that follow the last one of the page before, so that no request grows with what is stored. */
export interface Page<Last> {
  readonly after?: Last;
  readonly take: number;
}
