export const OVERLAND = `scenery: 1
name: The long road

A stone giant's head, sunk to the lip in the plain. It takes all morning to come near and all afternoon to leave.
A salt flat, white to the edge of the world. Their dust stands behind you like a raised finger.
An old battlefield, where the poppies still grow in ranks.
The last milestone of a fallen empire, giving the distance to a city that nobody has heard of.
A bare ridge at dusk. Far back, one by one, you see their campfires lit, and you count them.
A drowned village. You follow the causeway past the weathercock of the church.
A line of beacon towers. As you pass beneath the first, somebody lights it.
A monastery on a crag, whose bell is ringing travellers in for the night.
  hide: Beg for habits and a vow of silence.
A salt caravan a mile long, plodding your way under its own dust.
  hide: Fall in among the drovers.
Downs covered in barrows, hundreds of them, some with their doors ajar.
  hide: Spend the night as guests of the dead.
A wall of rain walks toward you across the moor, wiping out hills as it comes.
  hide: Turn aside in the thick of it, and let it wash out your tracks.
A wide brown river, with one ferry and a ferryman who is asleep in it.
  obstacle: Cross, and cut the cable.
A high pass, under a lip of snow that the guides only whisper about.
  obstacle: Get well beyond it, and sound a horn.
A sea of dry grass, with the wind blowing steadily in your faces.
  obstacle: Drop a torch behind you.
A toll town on a bridge, in the middle of its horse fair.
  hide: Sell your cloaks, buy others, and get lost in the crowd.
  obstacle: Tell the toll keeper that those behind you carry plague.
A worked-out mine, whose trestle carries the road over a gorge.
  hide: Lead everyone into the adit and sweep the dust behind you.
  obstacle: Set fire to the trestle.
A crossroads, where the signpost has been burnt for firewood.
  way: The pilgrim road, loud with hymns
    then: A shrine on its feast day, and ten thousand pilgrims in the same brown wool.
    hide: Take up a candle and join the queue.
  way: The dyke road, along the sea wall
    then: Fields lower than the tide, and one great sluice to keep them so.
    obstacle: Wind up the sluice.
The mountains rise ahead. A cairn marks where the trail divides.
  way: Over the top, by a ledge cut in the cliff
    then: A road of planks pegged to the rock face, with eagles wheeling below it.
    obstacle: Take up the planks as you go.
  way: Round the foot, through the black pines
    then: A forest where it is evening all day, and the needles take no footprint.
    hide: Leave the trail and make a cold camp.

encounter: A border patrol, which would like to see your papers.
encounter: Bandits at a ford, who are about to have a busier day than they planned.
encounter: A village on the move, with all that it owns on handcarts.
encounter: A shadow with a very long neck slides over the road, and comes round again.
encounter: A knight at a bridge, sworn to fight all who cross.
encounter: A tinker with fresh mules for sale, who has noticed your hurry.
`;
