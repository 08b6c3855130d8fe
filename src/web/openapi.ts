import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import type { Route, Shape } from "./api.ts";
import { ProblemJson } from "./problem.ts";

const PROBLEM: Shape = ["Problem", ProblemJson];

/** The API's description, from the declarations that serve it. */
export function openApi(routes: readonly Route[], server: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const each of routes) {
    const path = each.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [each.method]: operationOf(each) };
  }
  const shapes = routes.flatMap(({ answers }) =>
    Object.values(answers).flatMap(({ shape }) => (shape ? [shape] : [])),
  );
  return {
    openapi: "3.1.0",
    info: { title: "Damas", version: "1", description: "American checkers, played at your own pace." },
    servers: [{ url: server }],
    paths,
    components: {
      schemas: Object.fromEntries([...shapes, PROBLEM].map(([name, shape]) => [name, schemaOf(shape)])),
      securitySchemes: { seatKey: { type: "http", scheme: "bearer" } },
    },
  };
}

function operationOf({ operationId, summary, path, params, key, query, body, answers }: Route): object {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = ""]) => ({
    name,
    in: "path",
    required: true,
    schema: schemaOf(params?.[name] ?? v.string()),
  }));
  const inQuery = Object.entries(query?.entries ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    schema: schemaOf(schema),
  }));
  const responses = Object.entries(answers).map(([status, { description, shape }]) => [
    status,
    { description, content: shape && contentOf(shape, "application/json") },
  ]);
  const refusal = {
    description: "A refusal, with its code and cause.",
    content: contentOf(PROBLEM, "application/problem+json"),
  };
  return {
    operationId,
    summary,
    security: key && (key === "optional" ? [{}, { seatKey: [] }] : [{ seatKey: [] }]),
    parameters: [...inPath, ...inQuery],
    requestBody: body && bodyOf(body),
    responses: { ...Object.fromEntries(responses), default: refusal },
  };
}

function bodyOf(body: v.GenericSchema | "file"): object {
  if (body === "file") return { required: true, content: { "application/octet-stream": {} } };
  return { required: !v.is(body, {}), content: { "application/json": { schema: schemaOf(body) } } };
}

function contentOf([name]: Shape, type: string): object {
  return { [type]: { schema: { $ref: `#/components/schemas/${name}` } } };
}

function schemaOf(schema: v.GenericSchema): object {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    typeMode: "input",
    ignoreActions: ["readonly"],
  });
  return converted;
}
