const OWN_MACHINE = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const OWN_NETWORK =
  /^([^.:]+|.+\.(local|lan|internal|home\.arpa)|(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[(f[cd]..|fe80):.*)$/;

/** Who can open a link to a host. */
export function reachOf(hostname: string): 'this computer' | 'this network' | 'anyone' {
  if (OWN_MACHINE.test(hostname)) return 'this computer';
  return OWN_NETWORK.test(hostname) ? 'this network' : 'anyone';
}
