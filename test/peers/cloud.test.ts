// Runs the real aws CLI against a local moto server, with dummy credentials and no instance metadata.
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pythonTools } from '../../bench/peers.ts';
import { createProject } from '../support/project.ts';
import { freePort, startService } from '../support/servers.ts';

test.skipIf(!process.env.BYLAW_TEST_PEERS)(
  'aws reads run at once, and anything else only when confirmed',
  { timeout: 400_000 },
  async () => {
    const bin = await pythonTools('awscli==1.46.3', 'moto[s3]==5.2.7', 'flask==3.1.2', 'flask-cors==6.0.1');
    const port = await freePort();
    const stop = await startService(port, join(bin, 'moto_server'), ['-H', '127.0.0.1', '-p', port]);
    onTestFinished(() => stop());
    onTestFinished(() => vi.unstubAllEnvs());
    for (const name of Object.keys(process.env).filter((name) => name.startsWith('AWS_'))) vi.stubEnv(name, undefined);
    const environment = {
      PATH: `${bin}${delimiter}${process.env.PATH}`,
      HOME: createProject().root,
      NO_PROXY: '127.0.0.1',
      no_proxy: '127.0.0.1',
      AWS_ENDPOINT_URL: `http://127.0.0.1:${port}`,
      AWS_ACCESS_KEY_ID: 'testing',
      AWS_SECRET_ACCESS_KEY: 'testing',
      AWS_DEFAULT_REGION: 'us-east-1',
      AWS_EC2_METADATA_DISABLED: 'true',
    };
    for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);

    const project = createProject({}, { allowExec: true, allowNetwork: true });
    const aws = (action, parameters) => project.call('llm_cloud_management', { provider: 'aws', action, parameters });
    const buckets = async () => (await aws('s3api list-buckets', { query: 'Buckets[].Name' })).output;

    expect(await aws('s3api create-bucket', { bucket: 'reports' })).toMatchObject({ ran: false });
    expect(await buckets()).toEqual([]);

    const questions = [];
    project.request.ask = async (question) => ({ confirmed: questions.push(question) > 0, reason: 'Allowed.' });
    expect(await aws('s3api create-bucket', { bucket: 'reports' })).toMatchObject({ ran: true, exitCode: 0 });
    expect(await buckets()).toEqual(['reports']);
    expect(await aws('s3api list-objects-v2', { bucket: 'missing' })).toMatchObject({
      errors: expect.stringContaining('NoSuchBucket'),
    });
    expect(questions).toEqual([expect.stringContaining('aws s3api create-bucket --bucket reports')]);
  },
);
