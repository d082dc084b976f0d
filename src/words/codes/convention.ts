export const convention = {};
