declare module 'virtual:icon-paths' {
  /** The outline of each token icon, as SVG path data in a box of 512. */
  const paths: Readonly<Record<string, string>>;
  export default paths;
}
