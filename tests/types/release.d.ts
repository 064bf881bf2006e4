// What site/src/release.rs writes above the service worker.
declare const RELEASE: string;
declare const FILES: Record<string, string>;

// What site/src/parts.rs writes below the loader of parts.
declare const SMALL_MODULES: Record<string, { start: number; end: number }>;
