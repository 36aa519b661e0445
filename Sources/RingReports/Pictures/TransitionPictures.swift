import RingImaging
import RingMotion
import RingVideo

/// A transition's filmstrip and replay, from a second read of just that part of the recording.
struct TransitionPictures {
  /// Frame times come back exactly, but this guards the comparison against rounding.
  private static let timeSlackSeconds: Double = 1e-4
  private static let gutterPx: Int = 12
  private static let usualSlowdown: Double = 4
  /// A slow transition is slowed less, so that its replay takes about this long at most.
  private static let longestReplaySeconds: Double = 6
  private static let restHoldSeconds: Double = 0.8

  let filmstripPNG: [UInt8]
  let replayGIF: [UInt8]
  /// How many times slower than life the replay runs.
  let slowdown: Double

  init(of transition: Transition, in source: VideoSource, units: Units, threadCount: Int) throws(VideoError) {
    let storyboard: Storyboard = Storyboard(transition)
    let shots: [Shot] = storyboard.animation
    let filmstripTimes: [Double] = storyboard.filmstrip.map(\.time)
    let reader: VideoReader = try VideoReader(
      source: source, from: (shots.first?.time ?? 0) + Self.timeSlackSeconds,
      to: (shots.last?.time ?? 0) + Self.timeSlackSeconds, threadCount: threadCount)
    guard var shown: Frame = try reader.nextFrame() else {
      throw VideoError(message: "it has no frame there")
    }
    var upcoming: Frame? = try reader.nextFrame()

    let crop: PixelRect = storyboard.crop(width: shown.picture.width, height: shown.picture.height)
    let layout: Layout = Layout.suiting(crop)
    let stripPainter: TilePainter = TilePainter(crop: crop, fitting: layout.tileBoxPx, units: units)
    let replayPainter: TilePainter = TilePainter(crop: crop, fitting: layout.replayBoxPx, units: units)
    let gif: GIFEncoder = GIFEncoder(width: replayPainter.width, height: replayPainter.height)
    let affordable: Double = Self.longestReplaySeconds / (transition.end - transition.start)
    slowdown = affordable < Self.usualSlowdown ? max(affordable.rounded(.down), 1) : Self.usualSlowdown

    var tiles: [RGBImage] = []
    for (index, shot) in shots.enumerated() {
      while let frame: Frame = upcoming, frame.time <= shot.time + Self.timeSlackSeconds {
        shown = frame
        upcoming = try reader.nextFrame()
      }
      if filmstripTimes.contains(shot.time) {
        tiles.append(try stripPainter.tile(of: shown.picture, shot: shot))
      }
      let isRest: Bool = index == 0 || index == shots.count - 1
      gif.add(
        try replayPainter.tile(of: shown.picture, shot: shot),
        delaySeconds: isRest ? Self.restHoldSeconds : (shots[index + 1].time - shot.time) * slowdown)
    }
    filmstripPNG = try encodePNG(Self.sheet(of: tiles, mostColumns: layout.mostColumns))
    replayGIF = try gif.finish()
  }

  private static func sheet(of tiles: [RGBImage], mostColumns: Int) -> RGBImage {
    let rows: Int = max((tiles.count + mostColumns - 1) / mostColumns, 1)
    let columns: Int = max((tiles.count + rows - 1) / rows, 1)
    let (stepX, stepY): (Int, Int) = (
      (tiles.first?.width ?? 0) + gutterPx, (tiles.first?.height ?? 0) + gutterPx / 2
    )
    var sheet: RGBImage = RGBImage(
      width: columns * stepX + gutterPx, height: rows * stepY + gutterPx / 2, filledWith: TilePainter.paper)
    for (index, tile) in tiles.enumerated() {
      sheet.paste(tile, x: gutterPx + index % columns * stepX, y: gutterPx + index / columns * stepY)
    }
    return sheet
  }
}

/// The sizes of the pictures, chosen for a GitHub page about 900 px wide.
private struct Layout {
  /// Six frames in a row, and a replay that fits beside the chart.
  private static let tall: Layout = Layout(tileBoxPx: (220, 400), replayBoxPx: (220, 392), mostColumns: 6)
  /// Two rows, since wide frames would be too small in one.
  private static let wide: Layout = Layout(tileBoxPx: (452, 320), replayBoxPx: (400, 280), mostColumns: 3)
  private static let leastWideAspect: Double = 1.25

  let tileBoxPx: (width: Int, height: Int)
  let replayBoxPx: (width: Int, height: Int)
  let mostColumns: Int

  static func suiting(_ crop: PixelRect) -> Layout {
    let isWide: Bool = Double(crop.width) > leastWideAspect * Double(crop.height)
    // Enlarging a small crop would show no more.
    return isWide && crop.width >= wide.replayBoxPx.width ? wide : tall
  }
}
