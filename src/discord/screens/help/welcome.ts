import { primary, startButton } from '../common.ts';
import { ACCENTS, container, type Payload } from '../parts.ts';
import { small } from '../text.ts';
import type { Writer } from '../writer.ts';

const WAYS_IN = ['learn', 'solo', 'daily', 'play'] as const;

export const welcomeScreen = ({ text, label }: Writer): Payload =>
  container(
    ACCENTS.space,
    text('welcome'),
    ...WAYS_IN.map((what) => ({
      text: text(`welcome-${what}`),
      button: startButton(label(`welcome-${what}.label`), what, what === 'learn' ? primary : {}),
    })),
    small(text('welcome-more')),
  );
