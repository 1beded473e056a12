import type { MiddlewareHandler } from "hono";

/** Nothing is loaded from elsewhere, so markup that slipped through could still fetch no image. */
const CONTENT_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

/** Set before the handler runs, so that a route may replace one. */
export const protectiveHeaders: MiddlewareHandler = (http, next) => {
  http.header("content-security-policy", CONTENT_POLICY);
  http.header("x-content-type-options", "nosniff");
  http.header("referrer-policy", "same-origin");
  http.header("cache-control", "no-cache");
  return next();
};
