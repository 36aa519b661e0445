import RingGeometry
import RingImaging

/// How an object looks in every chart and picture. Blue and orange stay apart in all common kinds of
/// colour blindness, and a marker's shape tells them apart with no colour at all.
struct TrackStyle {
  static let trueScaleColour: RGBColour = RGBColour(hex: 0x8A8F98)
  static let baselineColour: RGBColour = RGBColour(hex: 0xA371F7)
  static let glitchColour: RGBColour = RGBColour(hex: 0xCF222E)

  let colour: RGBColour
  let colourName: String
  let hasSquareMarkers: Bool

  init(_ role: Track.Role) {
    hasSquareMarkers = role == .arriving
    colour = RGBColour(hex: role == .arriving ? 0xF08A00 : 0x2F6FED)
    colourName = role == .arriving ? "orange" : "blue"
  }
}
