// Karier's English is loaded only for those who choose it.
import './growth.ts';
import './home.ts';
import './mine.ts';
import './quests.ts';
import './residents.ts';
import './shop.ts';
import './town.ts';
import './wants.ts';
