SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#swagger",
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
