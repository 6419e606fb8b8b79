export const importTasks = []
