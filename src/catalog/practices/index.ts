import type { Toolset } from '../catalog.ts';
import { addPractice } from './add-practice.ts';
import { applyFixes } from './apply-fixes.ts';
import { findings } from './findings.ts';
import { getExamples } from './get-examples.ts';
import { getPracticeByCategory } from './get-practice-by-category.ts';
import { getTutorial } from './get-tutorial.ts';
import { listCategories } from './list-categories.ts';
import { practiceHistory } from './practice-history.ts';
import { practiceUsage } from './practice-usage.ts';
import { reviewFastapiEndpoint, reviewPythonCode, showExamples, suggestCodeImprovements } from './prompts.ts';
import { oneTopic, replacedTopics, topicList, wholeGuide } from './resources.ts';
import { reviewCode } from './review-code.ts';
import { reviewProjectTool } from './review-project.ts';
import { searchBestPractices } from './search-best-practices.ts';
import { suggestImprovementsTool } from './suggest-improvements.ts';
import { votePractice } from './vote-practice.ts';

export const practices: Toolset = {
  name: 'practices',
  description: "Review code, fix it, and look up the guide and the team's own practices.",
  tools: [
    reviewCode,
    reviewProjectTool,
    suggestImprovementsTool,
    applyFixes,
    searchBestPractices,
    getPracticeByCategory,
    listCategories,
    getExamples,
    getTutorial,
    addPractice,
    votePractice,
    practiceHistory,
    practiceUsage,
  ],
  resources: [wholeGuide, topicList, replacedTopics, oneTopic, findings],
  prompts: [reviewPythonCode, reviewFastapiEndpoint, suggestCodeImprovements, showExamples],
};
