import { expect, test } from 'vitest';
import { cloudCommand } from './cloud-command.ts';

test('parameters become a list of arguments, and text stays text', () => {
  expect(
    cloudCommand('aws', 'aws ec2 describe-instances', {
      instanceIds: ['i-1', 'i-2'],
      query: '$(id); `x`',
      max_items: 5,
    }),
  ).toMatchObject({
    args: [
      'ec2',
      'describe-instances',
      '--instance-ids',
      'i-1',
      'i-2',
      '--query',
      '$(id); `x`',
      '--max-items',
      '5',
      '--output',
      'json',
    ],
    isRead: true,
  });
  expect(cloudCommand('azure', 'vm list', { resourceGroup: 'web' }).isRead).toBe(true);
});

test.each([
  ['aws', 'logs describe-log-groups', { logGroupNamePrefix: '/aws/lambda' }, true],
  ['azure', 'resource list', { resourceType: 'Microsoft.Web/sites', subscription: 'shop' }, true],
  ['aws', 'ec2 create-security-group', { description: 'web', securityGroupIds: ['sg-1'] }, false],
])('%s %s with %o names no file or endpoint', (provider, action, parameters, isRead) => {
  expect(cloudCommand(provider, action, parameters).isRead).toBe(isRead);
});

test.each([
  ['aws', 'ec2 terminate-instances', {}],
  ['aws', 'ecr get-login-password', {}],
  ['aws', 'secretsmanager get-secret-value', {}],
  ['aws', 'sts get-session-token', {}],
  ['aws', 's3 ls extra', {}],
  ['aws', 's3api list-buckets', { 'generate-cli-skeleton': true }],
  ['azure', 'storage account keys list', {}],
])('%s %s with %o is not a known read', (provider, action, parameters) => {
  expect(cloudCommand(provider, action, parameters).isRead).toBe(false);
});

test.each([
  ['aws', 's3 ls --endpoint-url x', {}],
  ['aws', 's3 ls; id', {}],
  ['aws', 's3 cp ../notes s3', {}],
  ['aws', 'configure set region x', {}],
  ['aws', 's3 ls', { endpointUrl: 'x' }],
  ['aws', 's3 ls', { endp: 'x' }],
  ['aws', 's3 ls', { prof: 'admin' }],
  ['aws', 's3 ls', { 'region=a': 'x' }],
  ['aws', 's3 ls', { region: '--debug' }],
  ['aws', 'ec2 describe-instances', { filters: ['file://notes.txt'] }],
  ['aws', 'ec2 describe-instances', { filters: 'Name@=notes' }],
  ['aws', 's3api put-object', { body: 'notes' }],
  ['aws', 'eks update-kubeconfig', { kubeconfig: 'notes' }],
  ['aws', 'lambda invoke', { outfile: 'notes' }],
  ['aws', 'lambda invoke', { payload: '/notes' }],
  ['aws', 'logs describe-log-groups', { logGroupNamePrefix: '/../notes' }],
  ['azure', 'vm list', { query: '@notes' }],
  ['gcp', 'projects list', { 'flags-file': 'notes' }],
])('%s %s with %o is refused', (provider, action, parameters) => {
  expect(() => cloudCommand(provider, action, parameters)).toThrow(
    expect.objectContaining({ type: expect.stringMatching(/permission_denied|invalid_argument/) }),
  );
});
