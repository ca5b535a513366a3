// Go's text/template with Sprig's common functions, on JSON data.
export { orError, OutOfSteps, TemplateError } from "./error.js";
export { renderTemplate, type RenderOptions, type TemplateFunction } from "./execute.js";
export { parseTemplate, type Template } from "./parse.js";
