'use client';

export * from './core.ts';
