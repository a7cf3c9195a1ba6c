import type { Toolset } from '../catalog.ts';
import { analyzeContentSecurity } from './analyze-content-security.ts';
import { configureCustomPatterns } from './configure-custom-patterns.ts';
import { configureOutputMasking } from './configure-output-masking.ts';
import { applyBasicContentMasking, generateContentMasking } from './mask-content.ts';
import { validateContentMasking } from './validate-content-masking.ts';

export const delivery: Toolset = {
  name: 'delivery',
  description: 'Find and mask secrets, judge a release, push safely, and troubleshoot failures.',
  tools: [
    analyzeContentSecurity,
    applyBasicContentMasking,
    generateContentMasking,
    validateContentMasking,
    configureCustomPatterns,
    configureOutputMasking,
  ],
};
