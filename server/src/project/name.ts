// Apart from the format, so that the client can bundle it alone.
export const PROJECT_FILE = 'antecedent.json';
