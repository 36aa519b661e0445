/// A recording's frames.
package protocol Footage {
  /// Calls `body` with every frame that is to be checked, in time order.
  ///
  /// Frames in the middle of a still stretch may be left out.
  func forEachFrame(_ body: (Frame) throws -> Void) throws
}
