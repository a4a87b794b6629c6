export * from '@kostky/engine';
