import { isIPv6 } from 'node:net';
import { BylawError } from '../errors.ts';

export interface Endpoint {
  api: 'ollama' | 'openai';
  /** Ends in a slash. */
  url: URL;
  /** Left out when Ollama's pulled models are to decide. */
  model?: string;
  key?: string;
}

const OLLAMA_PORT = 11434;
const SCHEME_PORTS: Record<string, number> = { http: 80, https: 443 };
/** A server listens on these, but a client must call the loopback address. */
const ANY_ADDRESS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '[::]': '[::1]' };

function unquote(value = ''): string {
  return value.replace(/^[\s"']+|[\s"']+$/g, '');
}

function webAddress(address: string, variable: string, example: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new BylawError('unavailable', `${variable} is not an HTTP address.`, [`Write it like ${example}.`]);
  }
  url.pathname = url.pathname.replace(/\/*$/, '/');
  return url;
}

/** Reads OLLAMA_HOST by the rules of `envconfig.Host` in Ollama's source. */
export function parseOllamaHost(value: string | undefined): URL {
  const given = unquote(value).replace(/^ollama\.com$/, 'https://$&');
  const [, scheme, authority = '', path = ''] = /^(?:(\w+):\/\/)?([^/]*)(.*)$/s.exec(given) ?? [];
  const [, host = '', port = ''] = isIPv6(authority)
    ? [authority, `[${authority}]`]
    : (/^(.*?)(?::([^:\]@]*))?$/s.exec(authority) ?? []);
  const isPort = /^\d+$/.test(port) && Number(port) <= 65_535;
  const chosenPort = isPort ? port : (SCHEME_PORTS[scheme?.toLowerCase() ?? ''] ?? OLLAMA_PORT);
  const address = `${scheme ?? 'http'}://${host || '127.0.0.1'}:${chosenPort}${path}`;
  const url = webAddress(address, 'OLLAMA_HOST', `127.0.0.1:${OLLAMA_PORT}`);
  url.hostname = ANY_ADDRESS[url.hostname] ?? url.hostname;
  return url;
}

/** Whether the operator has asked for a model, for work that does not try the default one. */
export function isModelSet(env: NodeJS.ProcessEnv = process.env): boolean {
  const model = unquote(env.BYLAW_MODEL);
  return model.toLowerCase() !== 'off' && Boolean(model || env.OLLAMA_MODEL || env.OLLAMA_HOST);
}

/** Only the operator's variables name a host. A key alone sends nothing anywhere: that takes BYLAW_MODEL. */
export function configuredEndpoint(env: NodeJS.ProcessEnv = process.env): Endpoint {
  const [model, base, key] = [env.BYLAW_MODEL, env.OPENAI_BASE_URL, env.OPENAI_API_KEY].map(unquote);
  if (model?.toLowerCase() === 'off') {
    throw new BylawError('unavailable', 'BYLAW_MODEL is off.', ['Unset it to use a model.']);
  }
  if (model && (base || key)) {
    const url = webAddress(base || 'https://api.openai.com/v1', 'OPENAI_BASE_URL', 'http://127.0.0.1:8080/v1');
    return { api: 'openai', url, model, key: key || undefined };
  }
  const url = parseOllamaHost(env.OLLAMA_HOST);
  return {
    api: 'ollama',
    url,
    model: model || unquote(env.OLLAMA_MODEL) || undefined,
    key: unquote(env.OLLAMA_API_KEY) || undefined,
  };
}

/** The address without any password or query. */
export function describeAddress({ url }: Endpoint): string {
  return `${url.origin}${url.pathname.replace(/\/$/, '')}`;
}
