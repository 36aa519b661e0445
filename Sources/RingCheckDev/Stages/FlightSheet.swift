import Foundation
import RingGeometry
import RingImaging
import RingJudge

/// Draws one aligned flight: its map with what the network saw in it, and its frames with the tracks on them.
enum FlightSheet {
  /// A sheet shows this many frames at most, evenly spread.
  private static let maxFrameCount: Int = 24
  /// The size of one cell of the size-by-time map, and the room round the map.
  private static let cellPx: SIMD2<Int> = SIMD2(16, 12)
  private static let marginPx: Int = 40

  static func image(of flight: MappedFlight, ruling: Ruling?) throws -> RGBImage {
    let frames: [TimedPyramid] = flight.frames
    let cells: [ContactSheet.Cell] = try stride(
      from: 0, to: frames.count, by: (frames.count - 1) / maxFrameCount + 1
    ).map { index in
      var tile = try Tile(of: frames[index].pyramid.finest)
      for role in [Track.Role.whole, .departing, .arriving] {
        if let match: Match = ruling?.flight.frames[index][role] {
          tile.outline(match.pose, colour: role.colour, lineWidthPx: role.lineWidthPx)
        }
      }
      return (tile.image, "\(frames[index].time.text) s")
    }
    return ContactSheet(cells: cells, header: maps(of: flight)).image
  }

  /// A line for each frame, with the match of each path: centre, size, score, novelty and opacity.
  static func listing(of ruling: Ruling) -> String {
    func text(_ match: Match?) -> String {
      match.map {
        String(
          format: "%4.0f,%4.0f %4.0fx%4.0f %.2f %.2f %.2f", $0.pose.x, $0.pose.y, $0.pose.width,
          $0.pose.height,
          $0.score, $0.novelty, $0.opacity)
      } ?? String(repeating: " ", count: 34)
    }
    let lines: [String] = ruling.flight.frames.map { frame in
      ([frame.time.text] + [frame.whole, frame.departing, frame.arriving].map(text))
        .joined(separator: " | ")
    }
    return (["time | whole | departing | arriving"] + lines + [""]).joined(separator: "\n")
  }

  /// Frames run to the right, and sizes down from the first rest's to the second's. On the left, bright is new.
  /// On the right, the network sees the departing object in red and the arriving one in blue, so a scale is white.
  private static func maps(of flight: MappedFlight) -> RGBImage {
    let (map, route): (FlightMap, Route) = (flight.map, flight.map.route)
    let counts = SIMD2(map.peaks.count, map.sizeCount)
    let size: SIMD2<Int> = counts &* cellPx
    let lefts: [Int] = [3 * marginPx, 4 * marginPx + size.x]
    var image = RGBImage(
      width: lefts[1] + max(size.x, 8 * marginPx) + marginPx, height: size.y + 2 * marginPx,
      filledWith: ContactSheet.paper)
    for cell in 0..<counts.x * counts.y {
      let own = SIMD2(cell / counts.y, cell % counts.y)
      let peaks: [Peak] = map.peaks[own.x][own.y]
      let novelty: Double = peaks.map(\.novelty).max() ?? 0
      let chances: [Double] = (map.isReversed ? [1, 0] : [0, 1]).map { end in
        1 / (1 + exp(-Double(peaks.indices.map { flight.output.objects[cell, 2 * $0 + end] }.max() ?? 0)))
      }
      let place: SIMD2<Int> = (map.isReversed ? counts &- 1 &- own : own) &* cellPx
      let colours: [[Double]] = [
        [novelty, novelty * 7 / 8, novelty / 3], [chances[0], min(chances[0], chances[1]), chances[1]],
      ]
      for (left, shares) in zip(lefts, colours) {
        let colour = RGBColour(hex: shares.reduce(0) { $0 << 8 | UInt32(255 * $1.clampedToUnit) })
        image.paste(
          RGBImage(width: cellPx.x, height: cellPx.y, filledWith: colour), x: left + place.x,
          y: marginPx + place.y)
      }
    }
    let labels: [(text: String, x: Int, y: Int)] = [
      ("map", lefts[0], marginPx / 3),
      ("network: scale \(flight.reading.margin.text)", lefts[1], marginPx / 3),
      (route.from.sizeText, marginPx / 4, marginPx),
      (route.to.sizeText, marginPx / 4, marginPx + size.y - cellPx.y),
    ]
    for label in labels {
      ContactSheet.lettering.draw(
        label.text, at: PixelPoint(x: Double(label.x), y: Double(label.y)), colour: .white, on: &image)
    }
    return image
  }
}

extension Track.Role {
  var colour: RGBColour {
    switch self {
    case .whole: RGBColour(hex: 0x22C55E)
    case .departing: RGBColour(hex: 0xFF2D95)
    case .arriving: RGBColour(hex: 0x2F8CFF)
    }
  }

  /// The whole path often shares a pose with another, so it is drawn first and wider.
  var lineWidthPx: Double { self == .whole ? 4.5 : 2 }
}
