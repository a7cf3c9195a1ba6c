import type { Job } from '../jobs/job.ts';

export interface Embeddable {
  /** That of the model. */
  folder: string;
  texts: string[];
}

/** Gives each text's meaning as a direction, in whole numbers from -127 to 127. */
export const embedJob: Job<Embeddable, number[][]> = { name: 'embed' };
