export * from '@kostky/analysis';
export * from '@kostky/rules';
