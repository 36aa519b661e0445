import Foundation
import RingAlignment
import RingImaging
import RingMotion
import RingTracking
import RingVideo

/// Draws and lists what each stage found for one named element.
struct NamedStages {
  private let route: Route

  /// - Parameter text: "X,Y,W,H:X,Y,W,H": the top left corner and size of each rest.
  init(parsing text: String) throws {
    let rects: [[Double]] = text.components(separatedBy: ":").map {
      $0.components(separatedBy: ",").map { Double($0) ?? .nan }
    }
    guard rects.count == 2,
      rects.allSatisfy({ $0.count == 4 && $0.allSatisfy(\.isFinite) && min($0[2], $0[3]) >= 1 })
    else {
      throw DevError(
        message: "--element needs X,Y,W,H:X,Y,W,H, the top left corner and size of each rest in pixels")
    }
    let poses: [Pose] = rects.map { Pose(left: $0[0], top: $0[1], width: $0[2], height: $0[3]) }
    route = Route(from: poses[0], to: poses[1])
  }

  /// Writes a sheet for each crossing that was judged, and returns their listing.
  func run(on footage: some Footage, into folder: inout StageFolder) throws -> String {
    var sheets: [Result<RGBImage, any Error>] = []
    var listings: [String] = []
    let search: ElementSearch = try ElementSearch.run([route], in: footage) { _, alignment, frames in
      sheets.append(Result { try FlightSheet.image(of: alignment, frames: frames) })
      listings.append(FlightSheet.listing(of: alignment))
    }[0]
    for (index, sheet) in sheets.enumerated() {
      try folder.write(Data(encodePNG(sheet.get())), named: "flight-\(index + 1).png")
      try folder.write(Data(listings[index].utf8), named: "flight-\(index + 1).txt")
    }
    let taken: [Transition] = flights(among: [search.judged])[0]
    let lines: [String] = zip(search.judged, search.judged.linkFeatures).enumerated().flatMap {
      index, pair in
      let (own, link): (JudgedCrossing, Features<LinkFeature>) = pair
      let isTaken: Bool = taken.contains {
        $0.start == own.transition.start && $0.from == own.transition.from
      }
      return [
        "flight \(index + 1), \(own.crossing.motion.lowerBound.text) to \(own.crossing.motion.upperBound.text) s"
          + "\(own.crossing.isReturn ? ", back" : ""): \(own.ruling.verdict.rawValue), \(isTaken ? "taken" : "not taken")",
        own.crossing.features.line("crossing", model: .fitted),
        own.ruling.flight.reading.line,
        "  track: sizesSeen \(own.ruling.sizesSeen.text), jumps \(own.ruling.jumpShare.text)",
        link.line("link", model: .fitted),
      ]
    }
    let listing: String =
      (["\(search.crossings.count) crossings, of which \(search.judged.count) were judged."] + lines).joined(
        separator: "\n")
    try folder.write(Data("\(listing)\n".utf8), named: "stages.txt")
    return listing
  }
}
