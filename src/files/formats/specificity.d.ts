// The package has types, but its `exports` do not name them.
declare module "@bramus/specificity" {
  const Specificity: { calculate(selector: string): { toArray(): number[] }[] };
  export default Specificity;
}
