export const FONTS = "system-ui, -apple-system, Segoe UI, PingFang SC, Microsoft YaHei, sans-serif";
