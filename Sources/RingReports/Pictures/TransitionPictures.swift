import RingGeometry
import RingImaging
import RingResults
import RingVideo

/// A transition's filmstrip and replay.
struct TransitionPictures {
  private static let usualSlowdown: Double = 4
  /// A slow transition is slowed less, so that its replay takes about this long at most.
  private static let longestReplaySeconds: Double = 6
  private static let restHoldSeconds: Double = 0.8

  let filmstripPNG: [UInt8]
  let replayGIF: [UInt8]
  /// How many times slower than life the replay runs.
  let slowdown: Double

  init(of transition: Transition, in footage: any PictureSource, units: Units) throws(VideoError) {
    let storyboard: Storyboard = Storyboard(transition)
    let shots: [Shot] = storyboard.animation
    let filmstripTimes: [Double] = storyboard.filmstrip.map(\.time)
    let captions: TilePainter.Captions =
      transition.hasSides ? .sizeRows(transition.tracks.count) : .diameters
    let affordable: Double = Self.longestReplaySeconds / (transition.end - transition.start)
    let slowdown: Double =
      affordable < Self.usualSlowdown ? max(affordable.rounded(.down), 1) : Self.usualSlowdown

    // They are sized by the first picture.
    var canvas: (strip: Filmstrip, painter: TilePainter, gif: GIFEncoder)?
    try footage.forEachPicture(at: shots.map(\.time)) { (index, picture) throws(VideoError) in
      if canvas == nil {
        let crop: PixelRect = storyboard.crop(width: picture.width, height: picture.height)
        let painter: TilePainter = TilePainter(
          crop: crop, fitting: PictureLayout.suiting(crop).replayBoxPx, units: units, captions: captions)
        canvas = (
          Filmstrip(crop: crop, units: units, captions: captions), painter,
          GIFEncoder(width: painter.width, height: painter.height)
        )
      }
      let shot: Shot = shots[index]
      if filmstripTimes.contains(shot.time) { try canvas?.strip.add(picture, shot: shot) }
      guard let tile: RGBImage = try canvas?.painter.tile(of: picture, shot: shot) else { return }
      let isRest: Bool = index == 0 || index == shots.count - 1
      canvas?.gif.add(
        tile, delaySeconds: isRest ? Self.restHoldSeconds : (shots[index + 1].time - shot.time) * slowdown)
    }
    guard let canvas else { throw VideoError(message: "it has no frame there") }
    self.slowdown = slowdown
    filmstripPNG = try canvas.strip.png()
    replayGIF = try canvas.gif.finish()
  }
}
