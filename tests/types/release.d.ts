// What site/src/release.rs writes above the service worker.
declare const RELEASE: string;
declare const FILES: Record<string, string>;
