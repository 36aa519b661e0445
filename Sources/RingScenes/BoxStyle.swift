/// How a box looks, at any size. Its pose gives the corner radius, so it can be drawn round too.
package struct BoxStyle: Sendable, Hashable {
  package enum Kind: String, Sendable, CaseIterable {
    /// A photo, cropped to fill the box.
    case photo
    case flat
    /// One capital letter on a flat colour.
    case tile
    /// A picture over two lines of text, which scale with the box.
    case card
    /// The same text with no picture, inside a faint hairline.
    case outlined
    /// Four rows of keys.
    case keyboard
    /// One word, as high as the box, and nothing else.
    case text
  }

  package var kind: Kind
  /// Of the fill, or of the word.
  package var colour: Colour
  /// Chooses the photo and the words.
  package var seed: Int
  /// How many times the photo is enlarged beyond filling the box.
  package var photoZoom: Double = 1
  /// The whole photo's width over its height. A box of another aspect shows only its middle.
  package var photoAspect: Double = 1

  package init(_ kind: Kind = .photo, colour: Colour = .cyan, seed: Int = 0) {
    self.kind = kind
    self.colour = colour
    self.seed = seed
  }
}
