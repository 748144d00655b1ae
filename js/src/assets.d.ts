// The bundler puts these files into the module.
declare module "*.hex" {
  const digits: string;
  export default digits;
}

declare module "*.tsv" {
  const text: string;
  export default text;
}
