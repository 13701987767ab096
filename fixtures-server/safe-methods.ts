/** A request with any other method may write. */
export const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];
