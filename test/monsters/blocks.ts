/** A block in each layout, and what it states. All these monsters are invented. */
export const LAYOUTS = {
  'fifth edition of 2014': [
    `Drain Skulker
Small humanoid (vermin), neutral evil
Armor Class 14 (scraps, shield)
Hit Points 9 (2d6 + 2)
Speed 25 ft., swim 30 ft.
STR DEX CON INT WIS CHA
8 (−1) 15 (+2) 12 (+1) 9 (−1) 10 (+0) 7 (−2)
Skills Stealth +6
Senses darkvision 90 ft., passive Perception 10
Languages Common
Snare. Its net can be cut (AC 10; hp 5), and the target’s speed is 0 until then.
Actions
Multiattack. The skulker makes three attacks: one with its bite and two with its hooks.
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.
Hook. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage.
Sling. Ranged Weapon Attack: +4 to hit, range 30/120 ft., one target. Hit: 5 (1d6 + 2) bludgeoning damage.`,
    {
      name: 'Drain Skulker',
      size: 'small',
      armourClass: 14,
      hp: 9,
      move: 10,
      darkvision: 90,
      attack: 4,
      attacks: 3,
      damage: '1d4+2',
      missile: { range: 30, damage: '1d6+2' },
      strength: 8,
      sneak: 4,
      spot: 1,
    },
  ],
  'fifth edition of 2024': [
    `Marsh Reeve
Medium or Small Fey, Lawful Evil
AC 16 Initiative +2 (12)
HP 22 (4d8 + 4)
Speed 30 ft., Fly 60 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 14 +2 +2 Dex 14 +2 +2 Con13 +1 +1
Int 13 +1 +1 Wis 16 +3 +3 Cha 8 −1 −1
Senses Darkvision 60 ft.; Passive Perception 15
Actions
Multiattack. The reeve makes two Pike attacks.
Pike. Melee Attack Roll: +4, reach 10 ft. Hit: 7 (1d10 + 2) Piercing damage plus 3 (1d6) Poison damage.`,
    {
      name: 'Marsh Reeve',
      size: 'medium',
      armourClass: 16,
      hp: 22,
      move: 12,
      darkvision: 60,
      attack: 4,
      attacks: 2,
      damage: '1d10+2',
      onHit: { damage: '1d6' },
      spot: 2,
      group: { wits: 'clever', nature: 'disciplined' },
    },
  ],
  'fifth edition in Markdown': [
    `## Silt Lurker

*Large Aberration, Unaligned*

- **Armor Class:** 17
- **Hit Points:** 45 (6d10 + 12)
- **Speed:** 10 ft., Swim 40 ft.

|STAT|SCORE|MOD|SAVE|
|---|---|---|---|
| STR | 18 | +4 | +4 |
| DEX | 9 | -1 | -1 |
| CON | 15 | +2 | +2 |
| INT | 2 | -4 | -4 |
| WIS | 10 | +0 | +0 |
| CHA | 4 | -3 | -3 |

- **Senses**: darkvision 120 ft.; Passive Perception 10

### Actions

***Tendril.*** *Melee Attack Roll:* +6, reach 15 ft. 11 (2d6 + 4) Bludgeoning damage.`,
    {
      name: 'Silt Lurker',
      size: 'large',
      armourClass: 17,
      hp: 45,
      move: 4,
      darkvision: 120,
      attack: 6,
      attacks: 1,
      damage: '2d6+4',
      strength: 18,
      group: { wits: 'dim', nature: 'predator' },
    },
  ],
  'Old-School Essentials table': [
    `# Ash Gremlin

Small, sooty pests of old kilns.

| Armour Class | 6 [13] |
| --- | --- |
| Hit Dice | 1-1* (3hp) |
| Attacks | 2 × claw (1d3) or 1 × thrown coal (1d4) |
| THAC0 | 18 [+1] |
| Movement | 60’ (20’) / 120’ (40’) flying |
| Morale | 7 (9 by a fire) |

- **[Infravision](/rules#Infravision "Seeing"):** 90’.
- **Surprise:** On a 1–4, among ashes.`,
    {
      name: 'Ash Gremlin',
      size: 'small',
      armourClass: 13,
      hp: 3,
      move: 6,
      darkvision: 90,
      attack: 1,
      attacks: 2,
      damage: '1d3',
      missile: { damage: '1d4' },
      hide: 4,
      group: { morale: 7 },
    },
  ],
  'Old-School Essentials line': [
    'Barrow Hog: AC 7 [12], HD 3+1 (14hp), Att 1×tusk (2d4), THAC0 16 [+3], MV 150’ (50’), SV D12 W13 P14 B15 S16 (2), ML 9, AL Neutral, XP 50, NA 1d6 (1d6), TT None',
    {
      name: 'Barrow Hog',
      armourClass: 12,
      hp: 14,
      move: 15,
      darkvision: 0,
      attack: 3,
      attacks: 1,
      damage: '2d4',
      group: { morale: 9 },
    },
  ],
  'AD&D': [
    `GALLERY CREEPER
FREQUENCY: Uncommon
NO. APPEARING: 2–12
ARMOR CLASS: 6
MOVE: 9”
HIT DICE: 2+1
% IN LAIR: 40%
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 1–3/1–3/2–8
SPECIAL ATTACKS: Nil
INTELLIGENCE: Low
ALIGNMENT: Lawful evil
SIZE: S (3’ tall)
They have 60’ infravision.`,
    {
      name: 'Gallery Creeper',
      size: 'small',
      armourClass: 14,
      hp: '2d8+1',
      move: 9,
      darkvision: 60,
      attacks: 3,
      damage: '1d3',
      group: { wits: 'dim' },
    },
  ],
  OSRIC: [
    `Quarry Ape
SIZE: Large
MOVE: 180 ft.
ARMOR CLASS: 8
HIT DICE: 3
ATTACKS: 3
DAMAGE: 1-4, 1-4, 1-2`,
    { name: 'Quarry Ape', size: 'large', armourClass: 12, hp: '3d8', move: 18, attacks: 3, damage: '1d4' },
  ],
  'Basic Fantasy': [
    `Mill Beetle
Armor Class: 17
Hit Dice: 4
No. of Attacks: 1 bite
Damage: 2d6 bite
Movement: 60' (10')
No. Appearing: 1d4
Save As: Fighter: 4
Morale: 7 on first sighting, 12 after engaged
XP: 240`,
    {
      name: 'Mill Beetle',
      armourClass: 17,
      hp: '4d8',
      move: 18,
      attack: 4,
      attacks: 1,
      damage: '2d6',
      group: { morale: 7 },
    },
  ],
  Shadowdark: [
    `CRAG BRUTE
A lumbering heap of moss and temper.
AC 15 (leather), HP 38, ATK 2 fist +2 (1d6) or 1 rock (far) +2 (1d4), MV near (climb), S +2, D +4, C +1, I −3, W +0, Ch −1, AL C, LV 8`,
    {
      name: 'Crag Brute',
      armourClass: 15,
      hp: 38,
      move: 12,
      attack: 2,
      attacks: 2,
      damage: '1d6',
      missile: { damage: '1d4' },
      strength: 14,
      sneak: 3,
    },
  ],
  'an adventure’s shorthand': [
    'Toll Robbers (4): AC 7; MV 12"; HD 1; hp 5; #AT 1; D 1-6',
    { name: 'Toll Robbers', armourClass: 13, hp: 5, move: 12, attacks: 1, damage: '1d6' },
  ],
  'hit dice first': [
    'Fen Stalker: HD 2; AC 5[14]; Atk 1 spear (1d8); Move 9; Save 16; AL C',
    { name: 'Fen Stalker', armourClass: 14, hp: '2d8', move: 9, damage: '1d8' },
  ],
} as const;
