export const HOME = 'home';

export const LAIR = 'lair';

export const PEDLAR = 'pedlar';
