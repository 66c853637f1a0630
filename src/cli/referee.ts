import { type Ruling, referee as rule } from '../library/records.ts';
import { answerRecords, type RecordOptions, recordCommand } from './answer-records.ts';

function text({ outcome, at, reason }: Ruling): string {
  return outcome === 'illegal' ? `Illegal at play ${at}. ${reason}` : reason;
}

export const referee = recordCommand('referee')
  .description('say whether each recorded attempt is won, lost, open or illegal, and why')
  .action((file: string | undefined, options: RecordOptions) =>
    answerRecords(file, options, { answer: rule, text }),
  );
