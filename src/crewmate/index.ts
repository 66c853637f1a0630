/** The AI seat. All that it is ever given is one seat's view. */
export { decide, eagerness, type Options } from './decide.ts';
export { quickMove } from './quick.ts';
