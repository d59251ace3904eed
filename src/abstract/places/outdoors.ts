export const OUTDOORS = `scenery: 1
name: Wood and heath

A stand of birches, white as bones. Every rook in them goes up at once to tell the county where you are.
A slope of loose scree. You go down it with half the hillside for company.
A ring of standing stones. Inside it, for nine strides, there is no wind and no sound.
A burnt wood. The ash rises at each step and hangs behind you like a signpost.
A lawn of brightest green, which quakes underfoot. Keep to the tussocks.
A herd of red deer bursts from cover, and for a moment you are running among them.
A gibbet at the edge of the heath. Its tenant turns on his chain to watch you go by.
Bracken higher than your heads, tunnelled all through by badgers.
  hide: Drop flat and crawl off the path.
An oak so old that it is mostly doorway.
  hide: Squeeze inside and climb up into the dark.
A stream has cut deep under its bank, behind a curtain of alder roots.
  hide: Wade in under the roots.
A field of barley in the stook, a hundred little golden tents.
  hide: One to a stook, and pull your feet in.
A row of straw beehives along a cottage wall, humming in the heat.
  obstacle: Kick over the last hive as you pass.
A dead pine lies across a gully, and it rocks as you run along it.
  obstacle: Heave the end off its ledge.
A pasture with one gate and one bull. So far he has only raised his head.
  obstacle: Leave the gate open, and slap him on the way out.
A charcoal burners' clearing, blind with smoke, with cordwood stacked head high above the path.
  hide: Black your faces and lie down behind the mounds.
  obstacle: Pull the stake that holds the stack.
A ruined mill. The wheel has stopped, but the pond still leans on its rotten sluice.
  hide: Climb in among the paddles of the wheel.
  obstacle: Break the sluice and flood the path.
The track parts at a thorn tree tied all over with rags.
  way: Low, where mist lies on the reeds
    then: Reed beds twice your height, and a bittern booming somewhere within.
    hide: Three steps off the causeway and you are gone.
  way: High, up a goat path among boulders
    then: A notch in the crag, with a boulder poised over it like an egg on a spoon.
    obstacle: Put your backs to the boulder.
A river bars the way. There is a path along the bank in each direction.
  way: Upstream, where ropes sag across a gorge
    then: A rope bridge with every third slat missing, and white water in the gaps.
    obstacle: Cut a hand rope behind you.
  way: Downstream, among the willows
    then: A fishers' landing, with coracles turned over to dry.
    hide: Get under the coracles.

encounter: A wild sow, and you are between her and the piglets.
encounter: Poachers with a stag on a pole, who take you for the foresters.
encounter: Wolves, loping alongside to see who falls first.
encounter: A hermit, who steps into the path with something important to tell you.
encounter: A lord's hunt in full cry, crossing from the left.
encounter: The mossy boulder ahead opens an eye.
`;
