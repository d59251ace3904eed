export const CITY = `scenery: 1
name: Streets and rooftops

In at a front door and out at the back. The family at supper passes the salt around you.
A street of bell founders, all testing their wares. For twenty paces you cannot hear yourselves swear.
Over a wall and along the ridge tiles, with the whole smoking city laid out below.
A hanging has drawn a crowd. The man on the ladder is the only one who sees you, and he cheers.
The fish market at closing time. The cobbles are silver with scales and nobody stays upright for long.
An alley so narrow that your buckles strike sparks from both walls.
Straight across the stage of a street play. It is the best notice that the company has had all year.
A dyers' yard, where wet cloth hangs in long aisles of crimson and blue.
  hide: Step between two sheets and stand still.
A funeral fills the street from wall to wall, every mourner in a deep grey hood.
  hide: Hoods up, heads down, and weep.
A bathhouse door swings open and the street disappears in steam.
  hide: Duck inside. One towel looks much like another.
A humped bridge, with a hay barge just sliding under it.
  hide: Over the parapet and into the hay.
A cart of cabbages stands at the top of a steep lane, while its owner argues about the toll.
  obstacle: Overturn the cart.
A poulterer's stall: sixty geese in wicker crates, and every one in a temper.
  obstacle: Cut the crates open.
Two glaziers edge across the street with a temple window, a saint in nine colours.
  obstacle: Duck under it, and shout "Left a bit!"
Temple steps lined with beggars, forty bowls held out and forty blankets.
  hide: Take a blanket and a place in the row.
  obstacle: Fling a handful of coppers over your shoulder.
A brewer's dray, half unloaded, beside an open cellar hatch.
  hide: Down the chute, and pull the hatch shut.
  obstacle: Drop the tailboard and let the barrels go.
The street splits round a fountain whose nymph points both ways.
  way: Uphill, toward masks and fiddle music
    then: A masked ball has spilled out of a merchant's garden. Half the guests have come as ruffians.
    hide: Take a mask and a partner.
  way: Downhill, toward the cranes on the quay
    then: A net of oil jars swings over the wharf, with nobody minding the rope.
    obstacle: Cast off the rope.
The lane ends at the old wall, with a gate on one hand and a grating on the other.
  way: Through the gate, where sheep are bleating
    then: The stock market: three hundred ewes behind a single hurdle.
    obstacle: Lift the hurdle.
  way: Down the grating, into the dark
    then: A brick culvert, pocked with side drains. The smell has a grain, like wood.
    hide: Back into a side drain. Nobody would look there twice.

encounter: The night watch, four abreast, who arrest anyone running.
encounter: A press gang, one short of its quota.
encounter: A magistrate's litter turns the corner and fills it.
encounter: A pack of street children joins in, and wants to know the rate for a short cut.
encounter: A dancing bear, trailing its chain.
encounter: Someone to whom one of you owes money.
`;
