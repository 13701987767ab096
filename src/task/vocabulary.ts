function words(text: string): readonly string[] {
  return text.trim().split(/\s+/);
}

export const GIVEN_NAMES = words(`
  Adaeze Alden Amara Anouk Bastian Beatrix Callum Carys Corin Dalia Declan Edda Elior Farah Fintan
  Greta Hamish Idris Ilka Imogen Jarek Juno Kaveh Keira Leander Linnea Maeve Matteo Nadia Niall
  Odile Orrin Petra Quentin Rafael Rosalind Saskia Soren Tamsin Teodor Una Viggo Wren Yusuf Zora
`);

export const FAMILY_NAMES = words(`
  Ashgrove Bellweather Brackwood Calloway Cindermoor Dunmarrow Eastvale Elmhollow Farrowby
  Fennimore Galbrook Greymantle Harrowgate Hollinshaw Ivesdale Kestrelby Larchmont Loxwell Marlbeck
  Merriden Netherby Northcote Oakenshaw Pellinore Penhallow Quillfeather Ravensworth Redfallow
  Saltmarsh Silverdown Stroudley Thistlewood Tolliver Underhay Varnham Westerleigh Winterbourne
  Wrexford Yarrowby Zellwood
`);

export const WORDS = words(`
  acorn amber anchor aspen basalt birch bramble canyon cedar cinder clover comet coral delta ember
  fable fjord garnet glacier harbor hazel heron indigo juniper kestrel lantern maple meadow nectar
  orchid pebble quartz raven saffron sorrel thistle tundra velvet walnut willow
`);
