// The bundler puts these files into the module.
declare module "*.ascii" {
  const spelled: string;
  export default spelled;
}

declare module "*.tsv" {
  const text: string;
  export default text;
}
