// Holds answers to api/calls/answers.yaml, from which the page's types are generated.
import Ajv from "ajv";
import {load} from "js-yaml";
import {readFileSync} from "node:fs";

const closed = (key, part) => (key && part?.properties ? {...part, type: "object", additionalProperties: false} : part);
const described = load(readFileSync(new URL("../../api/calls/answers.yaml", import.meta.url), "utf8"));
const schemas = JSON.parse(JSON.stringify(described.properties), closed);
const ajv = new Ajv({allowUnionTypes: true});

/** Says what is wrong with the answer to a call, if anything is. */
export function breachOf(call, answer) {
  if (!schemas[call] || schemas[call].type === "string" || ajv.validate(schemas[call], answer)) return undefined;
  return `${call}: ${JSON.stringify(ajv.errors)}`;
}

/** Those whose answer is JSON. */
export const describedCalls = Object.keys(schemas).filter((call) => schemas[call].type !== "string");
