import type { Toolset } from '../catalog.ts';
import { promptsOf } from '../prompts/table.ts';
import { analyzeContentSecurity } from './analyze-content-security.ts';
import { analyzeDeploymentProgress } from './analyze-deployment-progress.ts';
import { configureCustomPatterns } from './configure-custom-patterns.ts';
import { configureOutputMasking } from './configure-output-masking.ts';
import { deploymentReadiness } from './deployment-readiness.ts';
import { generateDeploymentGuidance } from './generate-deployment-guidance.ts';
import { llmCloudManagement } from './llm-cloud-management.ts';
import { llmDatabaseManagement } from './llm-database-management.ts';
import { llmWebSearch } from './llm-web-search.ts';
import { applyBasicContentMasking, generateContentMasking } from './mask-content.ts';
import { recordDeploymentTool } from './record-deployment.ts';
import { deploymentByEnvironment, deploymentStatus, securityScanResults } from './resources.ts';
import { smartGitPush } from './smart-git-push.ts';
import { troubleshootGuidedWorkflow } from './troubleshoot-guided-workflow.ts';
import { validateContentMasking } from './validate-content-masking.ts';

export const delivery: Toolset = {
  name: 'delivery',
  description: 'Find and mask secrets, judge a release, push safely, troubleshoot failures, and reach outside systems.',
  tools: [
    analyzeContentSecurity,
    applyBasicContentMasking,
    generateContentMasking,
    validateContentMasking,
    configureCustomPatterns,
    configureOutputMasking,
    deploymentReadiness,
    recordDeploymentTool,
    analyzeDeploymentProgress,
    generateDeploymentGuidance,
    smartGitPush,
    troubleshootGuidedWorkflow,
    llmWebSearch,
    llmDatabaseManagement,
    llmCloudManagement,
  ],
  resources: [deploymentStatus, deploymentByEnvironment, securityScanResults],
  prompts: promptsOf('delivery'),
};
