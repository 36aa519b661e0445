/// The square tiles of a picture that differ from before.
package struct ChangeMap: Sendable {
  /// A tile's side, in pixels of the reduced picture.
  package static let tilePx: Int = 16

  package let columns: Int
  package let rows: Int
  /// The changed tiles, each by its index and with its differences beyond the noise, added up.
  package let excesses: [(tile: Int, levels: Int32)]
}
