import type { FastifyDynamicSwaggerOptions } from '@fastify/swagger';
import type { FastifySchema } from 'fastify';
import { z } from 'zod';
import type { ArenaTable } from '../../rules/arena/schema';
import { STATUS } from '../answer';
import { LIMITS } from '../limits';
import { describeRules } from '../wording';
import type { Route } from './routes';

const MEANINGS: Record<number, string> = {
  [STATUS.malformed]: 'Malformed',
  [STATUS.noToken]: 'No token, or a wrong one',
  [STATUS.forbidden]: 'Forbidden by the rules or the host, or the name is taken',
  [STATUS.notFound]: 'Not joined, or no such target',
  [STATUS.tooLarge]: `The body is over ${LIMITS.bodyBytes / 1024} KB`,
  [STATUS.tooFast]: 'Too fast; Retry-After says how many seconds to wait',
};

function jsonSchema(shape: z.ZodType): object {
  return z.toJSONSchema(shape, {
    target: 'openapi-3.0',
    io: 'input',
    // zod spells out the bounds of a safe integer, which tell a reader nothing.
    override({ jsonSchema: part }) {
      if (part.minimum === Number.MIN_SAFE_INTEGER) delete part.minimum;
      if (part.maximum === Number.MAX_SAFE_INTEGER) delete part.maximum;
    },
  });
}

export function schemaOf(route: Route): FastifySchema {
  const { method, url, summary, query, body, answer, errors = [] } = route;
  const statuses = [...errors, ...('own' in route ? [STATUS.noToken] : []), STATUS.tooFast];
  return {
    summary,
    operationId: `${method.toLowerCase()}${url[1]!.toUpperCase()}${url.slice(2)}`,
    security: 'own' in route ? [{ token: [] }] : [],
    ...(query && { querystring: jsonSchema(query) }),
    ...(body && { body: jsonSchema(body) }),
    response: {
      [STATUS.ok]: { description: 'Done', ...jsonSchema(answer) },
      ...Object.fromEntries(
        statuses.map((status) => [status, { description: MEANINGS[status], type: 'string' }]),
      ),
    },
  };
}

export function openApiOptions(table: ArenaTable): FastifyDynamicSwaggerOptions {
  const { version } = require('../../../package.json') as { version: string };
  return {
    openapi: {
      info: { title: 'The worldgame arena', description: describeRules(table), version },
      servers: [{ url: '/' }, { url: '/api' }],
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
  };
}
