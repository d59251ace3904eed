export const DUNGEON = `scenery: 1
name: Under the hill

A gallery of stone kings, every one beheaded. The heads have been set in a row to watch the door.
Steps worn to a slide by centuries of knees. You take the last six on your back.
A flooded hall, shin deep. Something pale keeps pace beside you, just under the water.
A bridge one plank wide. The pebble you kick off it has still not landed when you reach the far side.
A hall of black mirrors. For a moment there are forty of you, and one is not running.
Roots have burst the ceiling and hang to the floor. They are warm, and they flinch.
A chapel where the candles are still burning. Your wind puts them out, pew by pew.
A crypt with its lids askew. The tenants have gone out.
  hide: Climb into the coffins and draw the lids over.
A guardroom hung with tapestries, so thick with mould that the hunters in them have grown fur.
  hide: Flatten yourselves behind the hangings, and try not to cough.
A cistern forested with pillars, where every footfall comes back from the wrong side.
  hide: Slip into the water behind a pillar, up to the nose.
A garden of toadstools taller than a man, dripping a slow green light.
  hide: Crawl in under the caps, where the light does not reach.
A wine cellar, casks racked to the vault. One wooden wedge holds the whole bottom row.
  obstacle: Kick out the wedge.
An ossuary. Somebody spent a lifetime stacking these skulls by size.
  obstacle: Pull one from the bottom.
A low arch under a portcullis, which hangs by a rope that the rats have been at.
  obstacle: Slash the rope as the last of you ducks through.
A kitchen left in mid-feast. A cauldron of grease mutters over the fire, beside an oven built for oxen.
  hide: The oven is cold, and deep enough for all of you.
  obstacle: Tip the cauldron across the flagstones.
A library whose shelves lean together overhead like gossips.
  hide: Climb, and lie flat along the top shelf.
  obstacle: One good shoulder would bring the whole row down.
The passage divides at a stone face with two mouths.
  way: The laughing mouth, which smells of straw and old cages
    then: A menagerie, every cage open. The straw is heaped waist high.
    hide: Burrow into the straw of the biggest cage.
  way: The weeping mouth, where chains clink in the draught
    then: A winch room. A ton of chain is wound on the drum, held by one rusty pawl.
    obstacle: Knock the pawl loose and let the chain run.
A spiral stair goes both ways, and a chalk arrow points each way too.
  way: Up, toward the creak of timber
    then: Masons' scaffolding fills the landing, still loaded with dressed stone.
    obstacle: Kick a leg out from under the scaffold.
  way: Down, toward the roar of water
    then: An underground river falls across the path in one white sheet.
    hide: There is a ledge behind the falls.

encounter: Giant rats, pouring the other way. Whatever they are fleeing is ahead of you.
encounter: Three tomb robbers with a stone lid in their hands and nowhere to put it down.
encounter: A skeleton on its rounds, which wants the password.
encounter: The passage ahead is very clean, and a helmet hangs in the middle of the air.
encounter: A goblin cook, backing out of a doorway with a full tureen.
encounter: A spider the size of a calf, letting itself down to see about the noise.
`;
